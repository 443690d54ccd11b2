"""What grown-ups are told about the children: on screen, as a printable page, and as CSV."""
