"""The league's files: stateTeams.txt, results.txt and the CSV."""

TEAMS_FILE = "stateTeams.txt"
RESULTS_FILE = "results.txt"
CSV_FILE = "results.csv"
