# The report uses the exception's own message method.
# rules: termination.error-report
# stderr: computed text
class Custom < StandardError
  def message = "computed " + "text"
end
raise Custom
