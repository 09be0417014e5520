"""What the user asked for: settings, suppression comments and baselines."""
