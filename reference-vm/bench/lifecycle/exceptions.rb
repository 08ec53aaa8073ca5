# Validation that raises, wraps, retries and cleans up.
class Invalid < StandardError
  attr_reader :field

  def initialize(field)
    super("#{field} is invalid")
    @field = field
  end
end

def check(record) = record.each { |field, value| raise Invalid.new(field) if value % 3 == 0 }

def import(record, log)
  check(record)
rescue Invalid => error
  raise ArgumentError, "rejected" if error.field == :age
  record[error.field] += 1
  retry
ensure
  log[:finished] += 1
end

log = Hash.new(0)
500_000.times do |number|
  catch(:skip) do
    throw :skip if number % 7 == 0
    import({ id: number, age: number / 2 }, log)
  rescue ArgumentError => error
    log[error.cause.field] += 1
  end
end
p log.to_a
