//! A software rasterizer that knows nothing of games.
