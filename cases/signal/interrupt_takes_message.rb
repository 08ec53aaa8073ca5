# Interrupt always stands for INT, whatever its message.
# rules: signal.exception-objects
# requires: SignalException
p Interrupt.superclass, SignalException.superclass
p Interrupt.new.message, Interrupt.new("TERM").signo
