"""What the pages show beside the rules: tables, examples, diagrams and the lesson."""
