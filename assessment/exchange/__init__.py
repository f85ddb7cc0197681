"""Questions in other programs' files: QTI 1.2 as Canvas has it, and Moodle's GIFT."""
