# The first trap tells whether Ruby or the system was handling the signal.
# rules: signal.trap-result
# requires: trap
p trap("TERM") {}
p trap("WINCH") {}
