"""Why a move is good or bad. A reason is data, and only `wording` turns one into English."""
