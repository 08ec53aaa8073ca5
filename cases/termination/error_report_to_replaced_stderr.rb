# The report goes to the object that is in $stderr after the handlers.
# rules: termination.error-report-time
# requires: at_exit ObjectSpace.define_finalizer
class Recorder
  def write(*parts) = ($text += parts.join)
end
$text = ""
ObjectSpace.define_finalizer($kept = Object.new, proc { p $text.include?("main failure") })
at_exit { $stderr = Recorder.new }
raise "main failure"
