slogan: Med od šťastných včel.
