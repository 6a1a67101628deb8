"""The league's files: stateTeams.txt, results.txt and the CSV."""
