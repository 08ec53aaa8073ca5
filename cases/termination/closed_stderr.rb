# Later steps run although the main error cannot be reported.
# rules: termination.steps-are-isolated
# requires: ObjectSpace.define_finalizer
ObjectSpace.define_finalizer($kept = Object.new, proc { puts "finalizer" })
$stderr.close
raise "failure"
