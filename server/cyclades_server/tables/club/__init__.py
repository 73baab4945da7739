"""What a dedicated server keeps besides its tables: its uptime, its people and their results."""
