# abort writes its message and a newline, once.
# rules: exit.abort
# requires: abort
# stderr: \Astopped\n\Z
abort "stopped"
