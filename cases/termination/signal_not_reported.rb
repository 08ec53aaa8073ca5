# A plain SignalException is not reported.
# rules: termination.signal-report
# requires: SignalException
# stderr: \Aonly this\n\Z
$stderr.puts "only this"
raise SignalException, "TERM"
