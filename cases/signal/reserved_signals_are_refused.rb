# The VM keeps five signals for itself.
# rules: signal.reserved
# requires: trap
["SEGV", "BUS", "ILL", "FPE", "VTALRM"].each do |name|
  trap(name) {}
rescue ArgumentError => e
  puts e.message
end
