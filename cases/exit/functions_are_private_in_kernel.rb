# exit, exit! and abort are private in Kernel and public on Kernel and Process.
# rules: exit.functions
# requires: exit! abort Process
[:exit, :exit!, :abort].each do |name|
  p [Kernel.private_method_defined?(name), Kernel.respond_to?(name), Process.respond_to?(name)]
end
