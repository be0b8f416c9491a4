"""The learners and the data they read: no Qt, no matplotlib and no sentences."""
