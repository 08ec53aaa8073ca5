# Whether anything is written to $stderr when the EXIT trap raises.
# rules: handler.exit-trap-error-report
# requires: trap ObjectSpace.define_finalizer
class Recorder
  def write(*parts) = ($text += parts.join)
end
$text = ""
$stderr = Recorder.new
trap("EXIT") { raise "from the trap" }
ObjectSpace.define_finalizer($kept = Object.new, proc { p $text.include?("from the trap") })
