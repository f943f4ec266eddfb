"""What many unrecorded matches show."""
