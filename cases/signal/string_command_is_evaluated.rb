# Any other string is Ruby code to run at delivery.
# rules: signal.commands
# requires: Thread trap Process.kill
trap("USR1", "$receiver = self.to_s")
p $receiver
Process.kill("USR1", Process.pid)
Thread.pass until $receiver
p $receiver
