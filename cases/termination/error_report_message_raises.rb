# An exception whose message method raises still ends the process in order.
# rules: termination.error-report termination.steps-are-isolated
# requires: ObjectSpace.define_finalizer
class Custom < StandardError
  def message = raise("nested")
end
ObjectSpace.define_finalizer($kept = Object.new, proc { puts "finalizer" })
raise Custom
