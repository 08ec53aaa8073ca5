# trap hands back the very object that was installed.
# rules: signal.trap-result
# requires: trap
handler = proc {}
trap("USR1", handler)
p trap("USR1") {}.equal?(handler)
