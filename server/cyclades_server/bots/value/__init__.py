"""Each seat's chance to win from a position, judged without looking ahead."""
