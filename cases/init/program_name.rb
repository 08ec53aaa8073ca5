# $0 and $PROGRAM_NAME are the main file's __FILE__.
# rules: init.program-name
p $0 == __FILE__, $PROGRAM_NAME == __FILE__
