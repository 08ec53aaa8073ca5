# A subclass of SignalException kills the process, and an overriding signo is not consulted.
# rules: exit.signal
# requires: Signal SignalException
class Shutdown < SignalException
  def signo = Signal.list["HUP"]
end
raise Shutdown, "USR1"
