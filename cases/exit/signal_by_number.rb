# A SignalException made from a number and a name uses the number.
# rules: exit.signal
# requires: Signal SignalException
raise SignalException.new(Signal.list["HUP"], "TERM")
