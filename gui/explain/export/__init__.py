"""What is said about exports."""
