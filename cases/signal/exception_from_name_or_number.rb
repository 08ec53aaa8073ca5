# A SignalException is built from a name or a number.
# rules: signal.exception-objects
# requires: SignalException
[["TERM"], [:SIGHUP], [2], [15, "custom"]].each do |arguments|
  e = SignalException.new(*arguments)
  p [e.class, e.signo, e.signm]
end
