"""Where the ball is: spots, downs, penalty yards and corrections."""
