# A SignalException that join passes on kills the process.
# rules: exit.signal
# requires: Thread SignalException
Thread.new { raise SignalException, "HUP" }.join
