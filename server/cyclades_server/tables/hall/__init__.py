"""All the tables of a server: listing, opening, entering and tidying them."""
