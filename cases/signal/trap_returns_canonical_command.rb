# Commands come back under their canonical names.
# rules: signal.trap-result
# requires: trap
["SIG_IGN", "", "SIG_DFL", "SYSTEM_DEFAULT", "EXIT", nil].each do |command|
  trap("USR1", command)
  p [command, trap("USR1", "DEFAULT")]
end
