"""The parts of a lesson that its mode shares with `teaching`: its plan, teams and marks."""
