"""What only the data shows: subjects, times, copies, classes, and telltale columns."""
