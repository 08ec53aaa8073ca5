# SystemExit is not reported, even with a message.
# rules: termination.exit-is-silent
# requires: SystemExit
# stderr: \Aonly this\n\Z
$stderr.puts "only this"
raise SystemExit.new(3, "unseen")
