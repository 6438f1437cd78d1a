"""Reading aloud: `reader` decides what is said, `speaker` when, and `voices` how."""
