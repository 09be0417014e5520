from .players import per_player as per_player
