"""Rows and columns, from separated text or a workbook."""
