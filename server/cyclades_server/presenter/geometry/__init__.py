"""Where everything lies on a board, as plain numbers. A point is the complex number x + yj."""
