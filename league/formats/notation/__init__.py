"""Bookings and result lines, as a GM types them."""
