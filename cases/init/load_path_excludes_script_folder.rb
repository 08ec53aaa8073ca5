# Neither the script's folder nor the current one is on the load path.
# rules: init.load-path
# requires: __dir__ require
p $LOAD_PATH.include?(__dir__), $LOAD_PATH.include?(".")
