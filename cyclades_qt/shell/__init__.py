"""The main window, its menus, and the ways from one screen to the next."""
