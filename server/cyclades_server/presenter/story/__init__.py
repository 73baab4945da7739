"""What happened and what threatens, worked out from positions and events. No widgets."""
