# Signal is a module, and the exception class is SignalException.
# rules: exit.signal-class
# requires: Signal SignalException Interrupt
# editions: 3.1 3.2 3.3 3.4 4.0
p Signal.class, SignalException.superclass, Interrupt.superclass
