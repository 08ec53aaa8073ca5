Box::LIMIT = :loaded
