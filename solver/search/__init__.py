"""The searches as a textbook prints them. They know no problem, counter or drawing."""
