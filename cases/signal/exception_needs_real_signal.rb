# A SignalException cannot name an unknown signal.
# rules: signal.exception-objects
# requires: SignalException
[["NOPE"], [9999], []].each do |arguments|
  SignalException.new(*arguments)
rescue ArgumentError => e
  p e.class
end
