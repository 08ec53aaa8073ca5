# An ignored SIGINT stays ignored during the finalizers.
# rules: termination.sigint-ignored
# requires: trap Process ObjectSpace.define_finalizer
$stdout.sync = true
trap("INT", "IGNORE")
finalizer = proc do
  Process.kill("INT", Process.pid)
  puts "alive"
end
ObjectSpace.define_finalizer($kept = Object.new, finalizer)
