# A subclass of SignalException is reported.
# rules: termination.signal-report
# requires: SignalException
# stderr: Shutdown
class Shutdown < SignalException; end
raise Shutdown, "TERM"
